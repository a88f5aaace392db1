# Skerry's own settings, and their defaults, are listed in docs/configuration.md.
server:
  address: 127.0.0.1
  forward-headers-strategy: none
  compression:
    enabled: true
    mime-types: application/json,application/geo+json,text/html,text/css,text/javascript,image/svg+xml
  tomcat:
    max-keep-alive-requests: -1
    # What people type into a URL without encoding it, such as from=[3,4].
    relaxed-query-chars: ["[", "]"]

spring:
  application:
    name: skerry
  main:
    banner-mode: "off"
  autoconfigure:
    exclude:
      - org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration
      # SecurityEntry registers the filter.
      - org.springframework.boot.security.autoconfigure.web.servlet.SecurityFilterAutoConfiguration
      - org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration
      # Observations cost a cheap call much of its time. RequestMetrics times the requests instead.
      - org.springframework.boot.micrometer.observation.autoconfigure.ObservationAutoConfiguration
      # Unused, and slow to start. The first four would search every method of every bean for annotations.
      - org.springframework.boot.validation.autoconfigure.ValidationAutoConfiguration
      - org.springframework.boot.autoconfigure.aop.AopAutoConfiguration
      - org.springframework.boot.transaction.autoconfigure.TransactionAutoConfiguration
      - org.springframework.boot.persistence.autoconfigure.PersistenceExceptionTranslationAutoConfiguration
      - org.springframework.boot.actuate.autoconfigure.endpoint.jackson.Jackson2EndpointAutoConfiguration
      - org.springframework.boot.autoconfigure.task.TaskExecutionAutoConfiguration
      - org.springframework.boot.autoconfigure.task.TaskSchedulingAutoConfiguration
      - org.springframework.boot.jdbc.autoconfigure.DataSourceInitializationAutoConfiguration
  mvc:
    formcontent.filter.enabled: false
    publish-request-handled-events: false
    servlet.load-on-startup: 1
  servlet:
    encoding.enabled: false
    multipart.enabled: false

management:
  endpoints.web.exposure.include: health,prometheus
  endpoint.health.probes.enabled: true

springdoc:
  paths-to-match: /api/**
  default-produces-media-type: application/json
  writer-with-order-by-keys: true
  swagger-ui:
    try-it-out-enabled: true
    display-request-duration: true
    disable-swagger-default-url: true
    layout: BaseLayout
    default-models-expand-depth: 0

logging:
  level:
    # It warns that the API browser is on, which is meant.
    org.springdoc.core.events.SpringDocAppInitializer: error
    # It warns of each enum's default, which it cannot read in lower case.
    org.springdoc.core.models.ParameterInfo: error
    org.flywaydb.core.internal: warn
    # It warns that H2 is newer than any that Flyway's makers tried.
    org.flywaydb.core.internal.database.base.Database: error
    # These quote a malformed request line, header or cookie, which may hold a token.
    org.apache.coyote.http11.Http11Processor: warn
    org.apache.tomcat.util.http: warn
