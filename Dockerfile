FROM python:3.11-slim

WORKDIR /usr/src/durak
COPY pyproject.toml README.md ./
COPY bot bot
COPY cogs cogs
COPY data data
# The versions' bounds are in pyproject.toml.
# hadolint ignore=DL3013
RUN pip install --no-cache-dir ".[postgres]" \
    && mkdir -m 700 /var/lib/durak-bot \
    && chown 10001:10001 /var/lib/durak-bot

# The metrics' port serves the health check, and listens only inside the container.
ENV XDG_DATA_HOME=/var/lib DURAK_METRICS=9464
USER 10001:10001
WORKDIR /var/lib/durak-bot
VOLUME /var/lib/durak-bot

HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 9464); c.request('GET', '/health'); r = c.getresponse(); print(r.read().decode()); exit(r.status != 200)"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["durak"]
