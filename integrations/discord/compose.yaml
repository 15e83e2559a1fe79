# DISCORD_TOKEN=your-token docker compose -f integrations/discord/compose.yaml up --build --detach
services:
  bot:
    build:
      context: ../..
      dockerfile: integrations/discord/Dockerfile
    image: divemaster-discord
    environment: [DISCORD_TOKEN]
    volumes: ["tables:/data"]
    init: true  # It reaps what a service that died leaves behind.
    read_only: true
    tmpfs: [/tmp]  # gunicorn keeps the workers' heartbeats there.
    cap_drop: [ALL]
    restart: unless-stopped

volumes:
  tables:
