FROM python:3.12-slim AS build
WORKDIR /source
RUN python -m venv /opt/tutor
COPY pyproject.toml pins.txt README.md ./
COPY bot bot
COPY engine engine
COPY curriculum curriculum
RUN /opt/tutor/bin/pip install --no-cache-dir -c pins.txt .

FROM python:3.12-slim
RUN useradd --uid 10001 --create-home tutor && install -d -o tutor -g tutor -m 700 /data
COPY --from=build /opt/tutor /opt/tutor
ENV PATH=/opt/tutor/bin:$PATH \
    TUTOR_DATABASE_URL=sqlite:////data/tutor.db \
    TUTOR_HOST=0.0.0.0
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["bayes-tutor"]
CMD ["serve"]
