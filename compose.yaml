# `docker compose up -d --build` starts the bot. Compose fills in ${...} from the environment, or from .env beside this file.
services:
  durak:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN=... in a file named .env beside compose.yaml}
      DURAK_BACKUPS: ${DURAK_BACKUPS:-on}
      DURAK_LOG_LEVEL: ${DURAK_LOG_LEVEL:-info}
    volumes:
      - data:/var/lib/durak-bot
    restart: unless-stopped
    init: true
    stop_grace_period: 10s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local  # Docker's default driver lets the log grow until the disk is full.

volumes:
  data:
