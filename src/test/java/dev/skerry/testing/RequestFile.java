package dev.skerry.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * Runs a file in the {@code .http} format of the VS Code REST Client. {@code ###} parts requests, {@code @name = value}
 * sets a variable, and after {@code # @name game} a later request may use {@code {{game.response.body.$.id}}}. A reply
 * must be 2xx, unless {@code # @expect 404} says otherwise.
 */
public final class RequestFile {
    private static final String USUAL_ORIGIN = "http://localhost:8080";
    private static final Pattern VARIABLE = Pattern.compile("@(\\w+)\\s*=\\s*(.*)");
    private static final Pattern DIRECTIVE = Pattern.compile("#\\s*@(\\w+)\\s+(.*)");
    private static final Pattern USE = Pattern.compile("\\{\\{([^{}]*)}}");
    private static final Pattern FROM_REPLY = Pattern.compile("(\\w+)\\.response\\.(body|headers)\\.(.*)");

    private final Api api;
    private final Map<String, String> variables = new HashMap<>();
    private final Map<String, Reply> replies = new HashMap<>();

    private RequestFile(Api api) {
        this.api = api;
    }

    /** Runs the file's requests in order, and tells how many there were. */
    public static int run(Path file, Api api) throws IOException {
        RequestFile script = new RequestFile(api);
        int requests = 0;
        for (String block : Files.readString(file).split("(?m)^###.*$", -1)) {
            requests += script.runBlock(new ArrayDeque<>(block.lines().toList())) ? 1 : 0;
        }
        return requests;
    }

    private boolean runBlock(Deque<String> lines) {
        Map<String, String> directives = readPreamble(lines);
        if (lines.isEmpty()) {
            return false;
        }
        String[] request = fill(lines.remove()).split("\\s+", -1);
        assertThat(request[1]).startsWith(USUAL_ORIGIN);
        Api client = api;
        while (!lines.isEmpty() && !lines.element().isBlank()) {
            String[] header = fill(lines.remove()).split(":\\s*", 2);
            client = client.with(header[0], header[1]);
        }
        String body = fill(String.join("\n", lines));
        Reply reply =
                client.send(request[0], request[1].substring(USUAL_ORIGIN.length()), body.isBlank() ? null : body);
        if (directives.containsKey("expect")) {
            reply.expect(Integer.parseInt(directives.get("expect")));
        } else {
            assertThat(reply.status()).as(reply::toString).isBetween(200, 299);
        }
        replies.put(directives.get("name"), reply);
        return true;
    }

    /** Takes the variables, comments and blank lines that stand before the request line. */
    private Map<String, String> readPreamble(Deque<String> lines) {
        Map<String, String> directives = new HashMap<>();
        while (!lines.isEmpty() && lines.element().matches("\\s*|[#@].*")) {
            String line = lines.remove().strip();
            Matcher variable = VARIABLE.matcher(line);
            Matcher directive = DIRECTIVE.matcher(line);
            if (variable.matches()) {
                variables.put(variable.group(1), variable.group(2));
            } else if (directive.matches()) {
                directives.put(directive.group(1), directive.group(2));
            }
        }
        return directives;
    }

    private String fill(String text) {
        return USE.matcher(text)
                .replaceAll(use -> Matcher.quoteReplacement(valueOf(use.group(1).strip())));
    }

    private String valueOf(String name) {
        if (name.equals("$guid")) {
            return UUID.randomUUID().toString();
        }
        Matcher part = FROM_REPLY.matcher(name);
        if (!part.matches()) {
            return fill(Objects.requireNonNull(variables.get(name), name));
        }
        Reply reply = Objects.requireNonNull(replies.get(part.group(1)), name);
        String path = part.group(3);
        if (part.group(2).equals("headers")) {
            return reply.header(path);
        }
        if (path.equals("*")) {
            return reply.text();
        }
        JsonNode value =
                reply.json().requiredAt(path.substring(1).replace("]", "").replaceAll("[.\\[]", "/"));
        return value.isString() ? value.stringValue() : value.toString();
    }
}
