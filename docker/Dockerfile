# From the repository's root: docker build --file docker/Dockerfile --tag playpath .
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-bookworm-slim
RUN --mount=from=build,source=/tmp,target=/built \
    npm install --global --no-audit --no-fund /built/playpath-*.tgz \
    && npm cache clean --force \
    && install --directory --owner node --group node /data
USER node
WORKDIR /data
ENV PORT=3000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=8s --start-period=2m \
    CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["playpath"]
CMD ["start", "--host", "0.0.0.0", "--data", "/data"]
