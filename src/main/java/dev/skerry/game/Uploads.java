package dev.skerry.game;

import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Gate;
import dev.skerry.platform.limit.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.core.io.InputStreamResource;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads large JSON bodies in bounded memory. A few bytes of JSON can bind to many times as many of heap, so a body is
 * first spooled and counted, and only then bound, inside the gate.
 */
@Component
public final class Uploads {

    private static final int MAX_STRING_LENGTH = 8_192;
    private static final int MAX_TOP_FIELDS = 64;

    /** The heap that a byte of a valid body takes while it is bound and stored. */
    private static final int HEAP_PER_BYTE = 4;

    /**
     * The most that a valid body of some kind can hold.
     *
     * @param tokens names, values and brackets
     * @param containers arrays and objects
     * @param characters in names and strings
     * @param excess what to tell a client whose body holds more
     */
    public record Allowance(long tokens, long containers, long characters, String excess) {}

    /**
     * How to read one kind of body.
     *
     * @param preview sees the first token of each top-level field, as text, before anything is bound
     */
    public record Form<T extends Record>(Class<T> type, Allowance allowance, Consumer<Map<String, String>> preview) {}

    private final JsonMapper json;
    private final JsonFactory counting;
    private final Gate gate;

    Uploads(JsonMapper json, Gate gate) {
        this.json = json;
        this.gate = gate;
        JsonFactory usual = json.tokenStreamFactory();
        this.counting = usual.rebuild()
                .streamReadConstraints(usual.streamReadConstraints()
                        .rebuild()
                        .maxStringLength(MAX_STRING_LENGTH)
                        .build())
                .build();
    }

    /** Reads the body and puts it to use, all inside the gate. */
    public <T extends Record, R> R read(InputStreamResource body, Form<T> form, Function<T, R> use) throws IOException {
        try (Spool spool = new Spool()) {
            receive(body, spool);
            Gate.Pass pass = gate.enter(HEAP_PER_BYTE * spool.size());
            try (pass) {
                Map<String, String> fields = count(spool.input(), form.allowance());
                form.preview().accept(fields);
                requireKnown(fields.keySet(), form.type());
                return use.apply(json.readValue(spool.input(), form.type()));
            }
        }
    }

    private static void receive(InputStreamResource body, Spool spool) {
        try {
            spool.fill(body.getInputStream()::transferTo);
        } catch (IOException clientLeft) {
            throw new ApiException(HttpStatus.BAD_REQUEST, "malformed_json", "The body is cut off. Send it again.");
        }
    }

    private Map<String, String> count(InputStream body, Allowance allowance) {
        Map<String, String> fields = new LinkedHashMap<>();
        long tokens = 0;
        long containers = 0;
        long characters = 0;
        try (JsonParser parser = counting.createParser(ObjectReadContext.empty(), body)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw ApiException.invalid(null, "The body must be a JSON object.");
            }
            String topField = null;
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                boolean name = token == JsonToken.PROPERTY_NAME;
                tokens++;
                containers += token.isStructStart() ? 1 : 0;
                characters += name || token == JsonToken.VALUE_STRING ? parser.getStringLength() : 0;
                if (tokens > allowance.tokens()
                        || containers > allowance.containers()
                        || characters > allowance.characters()) {
                    throw new ApiException(HttpStatus.CONTENT_TOO_LARGE, "body_too_large", allowance.excess());
                }
                if (topField != null && fields.size() < MAX_TOP_FIELDS) {
                    fields.put(topField, parser.getString());
                }
                topField = name && parser.streamReadContext().getNestingDepth() == 1 ? parser.currentName() : null;
            }
        }
        return fields;
    }

    /** Jackson would keep an unknown field's whole value in memory before it refused it. */
    private static void requireKnown(Set<String> fields, Class<? extends Record> type) {
        List<String> known = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        for (String field : fields) {
            if (!known.contains(field)) {
                throw ApiException.unknownField(field, known);
            }
        }
    }
}
