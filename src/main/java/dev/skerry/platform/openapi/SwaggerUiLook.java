package dev.skerry.platform.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springdoc.core.properties.SwaggerUiConfigProperties;
import org.springdoc.core.properties.SwaggerUiOAuthProperties;
import org.springdoc.core.providers.ObjectMapperProvider;
import org.springdoc.webmvc.ui.SwaggerIndexPageTransformer;
import org.springdoc.webmvc.ui.SwaggerWelcomeCommon;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;

/** Gives Swagger UI's page the viewer's name, icon and colours. */
@Component
@ConditionalOnBooleanProperty(
        name = {"springdoc.api-docs.enabled", "springdoc.swagger-ui.enabled"},
        matchIfMissing = true)
class SwaggerUiLook extends SwaggerIndexPageTransformer {
    private static final String LINKS = """
            <link rel="icon" href="../favicon.svg">
            <link rel="stylesheet" href="../viewer/css/swagger.css">
            </head>""";

    SwaggerUiLook(
            SwaggerUiConfigProperties config,
            SwaggerUiOAuthProperties oauth,
            SwaggerWelcomeCommon welcome,
            ObjectMapperProvider mappers) {
        super(config, oauth, welcome, mappers);
    }

    @Override
    public Resource transform(HttpServletRequest request, Resource resource, ResourceTransformerChain chain)
            throws IOException {
        if (!"index.html".equals(resource.getFilename())) {
            return super.transform(request, resource, chain);
        }
        String page = resource.getContentAsString(UTF_8)
                .replace("<title>Swagger UI", "<title>Skerry API")
                .replaceAll("<link rel=\"icon\".*", "")
                .replace("</head>", LINKS);
        return new TransformedResource(resource, page.getBytes(UTF_8));
    }
}
