# From the root of the checkout: docker build -f deploy/Dockerfile -t chieubai .

FROM node:22-bookworm-slim AS node

FROM python:3.11-slim-bookworm AS build
# Building the package builds the browser client, which needs Node.js.
COPY --from=node /usr/local /opt/node
ENV PATH=$PATH:/opt/node/bin
WORKDIR /source
COPY web/package.json web/package-lock.json web/
RUN cd web && npm ci --no-audit --no-fund
COPY . .
RUN python -m venv /opt/chieubai \
    && /opt/chieubai/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home --home-dir /data chieubai \
    && install --directory --owner chieubai --mode 700 /data
COPY --from=build /opt/chieubai /opt/chieubai
# The coach's compiled code is cached in the volume, since the package's folder is read-only.
ENV PATH=/opt/chieubai/bin:$PATH \
    CHIEUBAI_DATA=/data \
    CHIEUBAI_HOST=0.0.0.0 \
    CHIEUBAI_PORT=8000 \
    NUMBA_CACHE_DIR=/data/numba
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request as web; web.urlopen('http://127.0.0.1:%s/readyz' % os.environ['CHIEUBAI_PORT'])"]
ENTRYPOINT ["chieubai"]
CMD ["serve"]
