# Two nodes on one PostgreSQL, behind nginx on http://127.0.0.1:8080. Build the jar first.
name: skerry

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    SPRING_DATASOURCE_URL: jdbc:postgresql://database/skerry
    SPRING_DATASOURCE_USERNAME: skerry
    SPRING_DATASOURCE_PASSWORD: ${SKERRY_DATABASE_PASSWORD:?choose a password for the database}
    SERVER_FORWARDHEADERSSTRATEGY: native
    SKERRY_OPERATORKEY: ${SKERRY_OPERATORKEY:-}
  depends_on:
    database:
      condition: service_healthy
  mem_limit: 1g
  # Longer than the 30 s that a node gives running requests.
  stop_grace_period: 45s
  restart: unless-stopped

services:
  node1: *node
  node2: *node

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: skerry
      POSTGRES_PASSWORD: ${SKERRY_DATABASE_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=skerry]
      interval: 2s
      retries: 30
    restart: unless-stopped

  proxy:
    image: nginx:stable
    command: [nginx, -p, /var/cache/nginx, -c, /etc/skerry/nginx.conf, -g, daemon off;]
    volumes:
      - .:/etc/skerry:ro
    ports:
      - 127.0.0.1:8080:8080
    # nginx looks the nodes up only when it starts.
    depends_on:
      node1: {condition: service_started, restart: true}
      node2: {condition: service_started, restart: true}
    restart: unless-stopped

volumes:
  database:
