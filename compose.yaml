services:
  bot:
    build: .
    env_file: .env
    volumes:
      # The same folder as without Docker, so a database that is there already is found.
      - ./data:/app/data
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    # This driver rotates its files, so the log never fills the disk.
    logging:
      driver: local
