# Two nodes, PostgreSQL, Redis, a TLS proxy and hourly backups. See docs/hosts/deploying.md.

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    CHIEUBAI_DATABASE: postgresql://chieubai:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/chieubai
    CHIEUBAI_REDIS: redis://redis
    CHIEUBAI_PROXY: 172.29.52.0/24 # the network `edge`, below
    CHIEUBAI_METRICS: 0.0.0.0:9100
    CHIEUBAI_INVITE_ONLY: ${CHIEUBAI_INVITE_ONLY:-false}
    CHIEUBAI_OPEN_TO_ALL: ${CHIEUBAI_OPEN_TO_ALL:-false}
    CHIEUBAI_PUBLIC_URL: ${CHIEUBAI_PUBLIC_URL:?set it in deploy/.env to https://YOUR-HOST/cards/}
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  proxy:
    image: nginx:stable-alpine
    ports: ["${HTTPS_PORT:-443}:443"]
    environment:
      LISTEN: "443"
      TLS_FOLDER: /etc/nginx/tls
      # nginx looks a name up only as it starts, so the nodes keep fixed addresses.
      NODE_1: 172.29.52.11:8000
      NODE_2: 172.29.52.12:8000
    volumes:
      - ./nginx.conf.template:/etc/nginx/templates/default.conf.template:ro
      - ./tls:/etc/nginx/tls:ro
    networks:
      edge:
        ipv4_address: 172.29.52.10
    depends_on: [node1, node2]
    restart: unless-stopped

  node1:
    <<: *node
    volumes: ["node1:/data"]
    networks:
      edge:
        ipv4_address: 172.29.52.11
      storage: {}

  node2:
    <<: *node
    volumes: ["node2:/data"]
    networks:
      edge:
        ipv4_address: 172.29.52.12
      storage: {}

  backups:
    <<: *node
    # It renews the day's copy each hour. Until a node has made the room, it tries each minute.
    entrypoint: [sh, -c]
    command: ["while true; do chieubai backup && sleep 3600 || sleep 60; done"]
    healthcheck:
      disable: true
    volumes: ["backups:/data"]
    networks: [storage]

  postgres:
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: chieubai
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [storage]
    healthcheck:
      # Over TCP, since the server that sets a new database up listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, chieubai]
      interval: 5s
      retries: 12
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    # It only carries messages, so it has nothing to save.
    command: [redis-server, --save, ""]
    networks: [storage]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

networks:
  edge:
    ipam:
      config:
        - subnet: 172.29.52.0/24
  storage:
    internal: true

volumes:
  backups:
  node1:
  node2:
  postgres:
