# The salon as an image. compose.yaml puts it behind Caddy; docs/hosting.md says how.

FROM node:22-trixie-slim AS wheel
RUN apt-get update && apt-get install --yes --no-install-recommends python3-venv
WORKDIR /source
COPY . .
RUN python3 -m venv /builder && /builder/bin/pip wheel --no-cache-dir --no-deps --wheel-dir /wheel .

FROM python:3.11-slim-trixie
ENV KAHVEHANE_CACHE=/var/cache/kahvehane XDG_DATA_HOME=/var/lib PYTHONUNBUFFERED=1
COPY constraints.txt /tmp/
RUN --mount=from=wheel,source=/wheel,target=/wheel \
    pip install --no-cache-dir --constraint /tmp/constraints.txt /wheel/*.whl \
    && useradd --system --uid 999 --user-group --home-dir /var/lib/kahvehane kahvehane \
    && install --directory --mode=700 --owner=kahvehane --group=kahvehane /var/lib/kahvehane /var/cache/kahvehane
USER 999
WORKDIR /var/lib/kahvehane
# Kernels are compiled for the CPU that builds the image. On another, each game's are compiled when first wanted.
RUN kahvehane warm
VOLUME /var/lib/kahvehane
EXPOSE 8000
HEALTHCHECK --start-period=10m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["kahvehane"]
CMD ["serve", "--host", "0.0.0.0"]
