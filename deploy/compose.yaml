# Two servers and a worker behind nginx. docs/deployment.md says what .env and tls/ must hold.
name: zhiyin

x-zhiyin: &zhiyin
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  # Time to finish the turns in hand.
  stop_grace_period: 45s
  env_file: .env
  environment:
    ZHIYIN_DATABASE_URL: postgresql://zhiyin:${POSTGRES_PASSWORD:?}@postgres/zhiyin
    ZHIYIN_REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis
    ZHIYIN_MASTER_KEY: ${ZHIYIN_MASTER_KEY:?}
    ZHIYIN_PUBLIC_URL: ${ZHIYIN_PUBLIC_URL:?}
    ZHIYIN_TRUSTED_PROXIES: 172.28.52.0/24
  volumes: [home:/data, models:/models]
  tmpfs: [/tmp]
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

x-server: &server
  <<: *zhiyin
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8520/health')"]
    start_period: 60s

services:
  server-1: *server
  server-2: *server
  worker:
    <<: *zhiyin
    command: [worker]

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/nginx/tls:ro
    # nginx looks the servers' addresses up as it starts.
    depends_on:
      server-1: {condition: service_started, restart: true}
      server-2: {condition: service_started, restart: true}

  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    environment:
      POSTGRES_USER: zhiyin
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [database:/var/lib/postgresql]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, zhiyin]
      interval: 5s

  redis:
    image: redis:8
    restart: unless-stopped
    # Nothing in it needs to outlast a restart.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?}"]

networks:
  default:
    ipam:
      config: [{subnet: 172.28.52.0/24}]

volumes:
  database:
  home:
  models:
