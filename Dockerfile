FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY build.js tsconfig.json ./
COPY bin bin
COPY commands commands
COPY src src
RUN npm run build

FROM node:24-slim AS bot
ENV NODE_ENV=production HEALTH_PORT=8080 PATH=/app/bin:$PATH
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts
COPY --from=build /app/dist dist
COPY PRIVACY.md ./
COPY content content
COPY harness harness
RUN mkdir bin && ln -s ../dist/numhop.cjs bin/numhop && install -d -o 1000 data
VOLUME /app/data
USER node
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then((response) => process.exit(response.ok ? 0 : 1), () => process.exit(1))"]
CMD ["numhop", "bot"]

# With the sandbox and the compilers, for /submit: see docs/sandbox.md.
FROM bot AS judge
USER root
RUN apt-get update && apt-get install -y --no-install-recommends bubblewrap g++ python3 default-jdk-headless && rm -rf /var/lib/apt/lists/*
USER node

# The last stage is what a plain `docker build` gives.
FROM bot
