# The bot, a service of its own, and the fonts for its boards. Build it from the repository's root.
# Any Debian image with Python 3.11 or later and its venv module will do.
ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE}
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fonts-dejavu-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner 10001 --group 10001 --mode 700 /data
COPY requirements.txt pyproject.toml README.md /source/
COPY service /source/service
COPY integrations/discord /source/discord
# Each has its own locked dependencies.
RUN install_into() { \
        python3 -m venv "$1" \
        && "$1/bin/pip" install --no-cache-dir -r "$2/requirements.txt" \
        && "$1/bin/pip" install --no-cache-dir --no-deps "$2" \
        && "$1/bin/pip" uninstall --yes pip setuptools; \
    } \
    && install_into /opt/divemaster /source \
    && install_into /opt/discord /source/discord
ENV PATH=/opt/discord/bin:/opt/divemaster/bin:/usr/local/bin:/usr/bin:/bin
USER 10001:10001
# The database is discord-tables.sqlite in here.
WORKDIR /data
VOLUME /data
CMD ["divemaster-discord"]
