# Build the jar first, then from the project's top folder:  docker build -f deploy/Dockerfile -t skerry .
FROM eclipse-temurin:25-jre

RUN useradd --system skerry && install -d -o skerry /data
COPY target/skerry.jar /skerry.jar

USER skerry
ENV SERVER_ADDRESS=0.0.0.0 SKERRY_DATADIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=50", "-XX:+ExitOnOutOfMemoryError", "-jar", "/skerry.jar"]
