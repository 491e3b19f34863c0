# From the repository's root: docker build -f deploy/Dockerfile -t zhiyin .
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY src src
# "[voice]" adds spoken meditations, and with them code under the GPL.
ARG EXTRAS=""
RUN uv venv /opt/zhiyin && uv pip install --python /opt/zhiyin --no-cache --compile-bytecode ".${EXTRAS}"

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home zhiyin && install -d -o zhiyin -m 700 /data /models
COPY --from=build /opt/zhiyin /opt/zhiyin
ENV PATH=/opt/zhiyin/bin:$PATH ZHIYIN_HOME=/data ZHIYIN_MODELS_DIR=/models OPENBLAS_NUM_THREADS=1
USER zhiyin
VOLUME /data /models
EXPOSE 8520
ENTRYPOINT ["zhiyin"]
CMD ["serve", "--host", "0.0.0.0"]
