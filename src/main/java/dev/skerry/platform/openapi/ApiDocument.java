package dev.skerry.platform.openapi;

import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import java.util.List;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The parts of the OpenAPI document that belong to no one call. */
@Configuration(proxyBeanMethods = false)
public class ApiDocument {
    /** The names of the security schemes. */
    public static final String GAME_TOKEN = "gameToken";

    public static final String OPERATOR_KEY = "operatorKey";

    private static final String PROBLEM = "Problem";

    private static final String INTRODUCTION = """
            Turns a seed into an endless 2D game world, which the [map viewer](/) shows. Every GET under `/worlds/{world}` works as prefilled, with no login.

            x grows east and y south. A point is `[x, y]` in JSON and `x,y` in a query. Bounds and runs include both ends.

            For the calls under `/games/{game}`, create a game, then enter its `ownerToken` under Authorize and its `id` in the path.""";

    @Bean
    OpenAPI skerryApi() {
        return new OpenAPI()
                .info(new Info().title("Skerry").version("1").description(INTRODUCTION))
                .addServersItem(new Server().url("/"))
                .components(new Components()
                        .addSecuritySchemes(GAME_TOKEN, bearer("A game's owner token, or a player's token."))
                        .addSecuritySchemes(OPERATOR_KEY, bearer("The setting skerry.operator-key.")));
    }

    @Bean
    OpenApiCustomizer problemResponses() {
        return api -> {
            MediaType problem = new MediaType().schema(new Schema<>().$ref(PROBLEM));
            api.getComponents()
                    .addSchemas(PROBLEM, problemSchema())
                    .addResponses(
                            PROBLEM,
                            new ApiResponse()
                                    .description("A refusal. 429 and 503 come with Retry-After.")
                                    .content(new Content().addMediaType("application/problem+json", problem)));
            operations(api)
                    .forEach(operation ->
                            operation.getResponses().addApiResponse("default", new ApiResponse().$ref(PROBLEM)));
        };
    }

    static Stream<Operation> operations(OpenAPI api) {
        return api.getPaths().values().stream().flatMap(path -> path.readOperations().stream());
    }

    private static SecurityScheme bearer(String description) {
        return new SecurityScheme()
                .type(SecurityScheme.Type.HTTP)
                .scheme("bearer")
                .description(description);
    }

    private static Schema<?> problemSchema() {
        return new ObjectSchema()
                .description("An RFC 9457 problem.")
                .addProperty("title", new StringSchema().example("Bad Request"))
                .addProperty("status", new IntegerSchema().example(400))
                .addProperty(
                        "detail",
                        new StringSchema()
                                .description("What to change.")
                                .example("width must be from 1 to 2048, not 4000."))
                .addProperty(
                        "code",
                        new StringSchema()
                                .description("A stable name for the cause.")
                                .example("limit_exceeded"))
                .addProperty(
                        "field",
                        new StringSchema()
                                .description("The one input at fault, if there is one.")
                                .example("width"))
                .required(List.of("title", "status", "detail", "code"));
    }
}
