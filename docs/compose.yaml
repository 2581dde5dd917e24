# Two webhook replicas on PostgreSQL, behind Caddy, which gets its own TLS certificate.
# Set TELEGRAM_BOT_TOKEN, TUTOR_DOMAIN and POSTGRES_PASSWORD (letters and digits) in .env, then:
#   docker compose --env-file .env -f docs/compose.yaml up -d --build
name: bayes-tutor

services:
  tutor:
    build: ..
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?}
      TUTOR_DATABASE_URL: postgresql://tutor:${POSTGRES_PASSWORD:?}@database/tutor
      TUTOR_WEBHOOK_URL: https://${TUTOR_DOMAIN:?}/telegram
      TUTOR_PORT: "8080"
      # Open to the other containers only.
      TUTOR_METRICS_HOST: 0.0.0.0
      TUTOR_METRICS_PORT: "9090"
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/healthz')"]
      interval: 10s
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tutor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tutor]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${TUTOR_DOMAIN:?} --to tutor:8080
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data

volumes:
  database:
  certificates:
