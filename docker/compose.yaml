# Playpath behind HTTPS, with two realtime nodes. See docs/server/deployment.md.
name: playpath

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging:
    driver: local

x-node: &node
  <<: *service
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  cap_drop: [ALL]
  stop_grace_period: 30s
  env_file:
    - path: .env
      required: false
  environment:
    PUBLIC_URL: https://${PLAYPATH_HOST:?Set it in docker/.env}
    PLAYPATH_SECRET: ${PLAYPATH_SECRET:?Set it in docker/.env}
    PLAYPATH_TRUSTED_PROXIES: &subnet 172.31.77.0/24
    PLAYPATH_BACKUP_DIR: /data
    PLAYPATH_LOG_LEVEL: ${PLAYPATH_LOG_LEVEL:-info}
    DATABASE_URL: postgresql://playpath:${POSTGRES_PASSWORD:?Set it in docker/.env}@postgres:5432/postgres
    REDIS_URL: redis://:${VALKEY_PASSWORD:?Set it in docker/.env}@valkey:6379
  # Whichever node starts first after an upgrade backs the database up before it migrates.
  volumes:
    - backups:/data
  depends_on:
    postgres: { condition: service_healthy }
    valkey: { condition: service_started }

services:
  proxy:
    <<: *service
    image: traefik:v3.7
    command:
      - --global.checkNewVersion=false
      - --global.sendAnonymousUsage=false
      - --entryPoints.http.address=:80
      - --entryPoints.http.http.redirections.entryPoint.to=https
      - --entryPoints.https.address=:443
      # A content pack can take minutes to upload.
      - --entryPoints.https.transport.respondingTimeouts.readTimeout=15m
      - --providers.file.filename=/etc/traefik/proxy.yaml
      - --certificatesResolvers.acme.acme.email=${ACME_EMAIL:-}
      - --certificatesResolvers.acme.acme.storage=/acme/acme.json
      - --certificatesResolvers.acme.acme.tlsChallenge=true
    environment:
      PLAYPATH_HOST: ${PLAYPATH_HOST}
      ACME_EMAIL: ${ACME_EMAIL:-}
      CERTIFICATES: /certificates
      WEB_NODES: web:3000
      REALTIME_NODES: realtime-1:3000,realtime-2:3000
    ports: ["80:80", "443:443"]
    volumes:
      - ./proxy.yaml:/etc/traefik/proxy.yaml:ro
      - ./certificates:/certificates:ro
      - acme:/acme

  web:
    <<: *node
    command: [start, --only, web, --host, 0.0.0.0]

  realtime-1: &realtime
    <<: *node
    command: [start, --only, realtime, --host, 0.0.0.0]

  realtime-2: *realtime

  postgres:
    <<: *service
    image: postgres:17
    # A node that freezes inside a transaction must not keep its locks.
    command: [-c, idle_in_transaction_session_timeout=60s]
    environment:
      POSTGRES_USER: playpath
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
      POSTGRES_DB: postgres
    shm_size: 256mb
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, playpath, --dbname, postgres]
      interval: 5s
      retries: 12
    volumes:
      - database:/var/lib/postgresql/data

  valkey:
    <<: *service
    image: valkey/valkey:9
    # It only passes messages on, so it keeps nothing.
    command: [--save, "", --requirepass, "${VALKEY_PASSWORD}"]

networks:
  default:
    ipam:
      config:
        - subnet: *subnet

volumes:
  acme:
  backups:
  database:
