# Any image with Python 3.11 or later and its venv module will do.
ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /source
COPY requirements.txt ./
RUN python3 -m venv /opt/divemaster && /opt/divemaster/bin/pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY service service
RUN /opt/divemaster/bin/pip install --no-cache-dir --no-deps . \
    && /opt/divemaster/bin/pip uninstall --yes pip setuptools

FROM ${BASE_IMAGE}
COPY --from=build /opt/divemaster /opt/divemaster
ENV PATH=/opt/divemaster/bin:/usr/local/bin:/usr/bin:/bin DIVEMASTER_BIND=0.0.0.0:8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s CMD ["python3", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['DIVEMASTER_BIND'].rpartition(':')[2])); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["divemaster", "serve"]
