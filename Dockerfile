# The full image has the compiler and the Python that installing SQLite's library may need.
FROM node:24-bookworm AS install
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=install /app/node_modules node_modules
COPY package.json ./
COPY bin bin
COPY assets assets
COPY commands commands
COPY migrations migrations
COPY src src
# A new volume takes its owner and mode from this folder.
RUN install -d -o node -g node -m 700 data && ln -s /app/bin/negyvenes.js /usr/local/bin/negyvenes
USER node
VOLUME /app/data
HEALTHCHECK --interval=1m --timeout=20s --start-period=2m CMD ["negyvenes", "doctor", "--running"]
CMD ["negyvenes", "start"]
