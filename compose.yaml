# A salon on HTTPS. Put DOMAIN=kahve.example in a file .env beside this one; docs/hosting.md has the rest.
name: kahvehane

services:
  salon:
    build: .
    command:
      - serve
      - --host=0.0.0.0
      - --allow-host=${DOMAIN:?put DOMAIN=kahve.example in a file .env}
      - --trusted-proxy=172.29.71.0/24
    volumes:
      - salon:/var/lib/kahvehane
    restart: unless-stopped
    init: true
    stop_grace_period: 90s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: { driver: local }

  caddy:
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./docker/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped
    logging: { driver: local }

networks:
  default:
    # Fixed, so that the salon can be told where its proxy is.
    ipam:
      config:
        - subnet: 172.29.71.0/24

volumes:
  salon:
  certificates:
