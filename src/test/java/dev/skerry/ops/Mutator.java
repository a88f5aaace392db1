package dev.skerry.ops;

import dev.skerry.testing.Draft;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Damages requests, or pushes them to the edge of what is allowed. */
final class Mutator {

    /** The API's limits, the world's edges and the ends of Java's types, each with its neighbours and negated. */
    private static final List<String> NUMBERS = LongStream.of(
                    0,
                    3,
                    8,
                    14,
                    16,
                    63,
                    100,
                    128,
                    256,
                    300,
                    500,
                    512,
                    560,
                    750,
                    1024,
                    2048,
                    4096,
                    10_000,
                    1L << 16,
                    1L << 31,
                    1L << 32,
                    1L << 40,
                    1L << 42,
                    1L << 53,
                    Long.MAX_VALUE)
            .flatMap(number -> LongStream.of(number - 1, number, number + 1, -number, -number - 1))
            .mapToObj(Long::toString)
            .toList();

    private static final List<String> ODD_NUMBERS =
            List.of("0.5", "-0", "1e3", "1e999", "1e-999", "9".repeat(30), "9".repeat(2000), "NaN", "0x10", "+1");

    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "null",
            "undefined",
            "true",
            ",",
            "1,",
            "1,2,3",
            "[1,2]",
            "..",
            "/",
            "\\",
            "%",
            ";a",
            "~",
            "42~x",
            "'",
            "\"",
            "<b>",
            "{a}",
            "\0",
            "a\0b",
            "\r\n",
            "é",
            "İ",
            "😀".repeat(200),
            "٣",
            "x".repeat(65),
            "x".repeat(300),
            "x".repeat(9000),
            "rle",
            "elevation",
            "town_0_0_9999",
            "island_0_0_0",
            "dock_-1_5_0");

    private static final List<String> JSON_VALUES = List.of(
            "null",
            "true",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "[0]",
            "[0,0]",
            "[0,0,0]",
            "{\"a\":1}",
            "\"\\ud800\"",
            "[".repeat(2000),
            "[" + "[0,0],".repeat(10_000) + "[0,0]]");

    private static final Map<String, List<String>> HEADERS = Map.of(
            "Accept", List.of("text/html", "image/png", "application/xml", "*/*;q=0", "nonsense", ";;"),
            "Accept-Encoding", List.of("gzip", "gzip;q=x"),
            "Authorization", List.of("", "Bearer", "Bearer wrong", "Basic eDp5", "Bearer " + "x".repeat(9000)),
            "Content-Type", List.of("text/plain", "*/*", "nonsense", "application/json;charset=none"),
            "Idempotency-Key", List.of("", "used", "x".repeat(255), "x".repeat(256)),
            "If-None-Match", List.of("*", "\"", "W/"),
            "Range", List.of("bytes=999999999-", "bytes=x"));

    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    /** A string, a number or a literal. */
    private static final Pattern JSON_LEAF = Pattern.compile("\"[^\"]*\"|-?\\d+|true|false|null");

    /** An array or object with none inside it. */
    private static final Pattern JSON_GROUP = Pattern.compile("\\[[^\\[\\]{}]*]|\\{[^{}]*}");

    private static final Pattern CHARACTER = Pattern.compile("(?s).");

    private final Random random;

    Mutator(long seed) {
        random = new Random(seed);
    }

    void damage(Draft draft) {
        List<Consumer<Draft>> ways = new ArrayList<>(List.of(this::changeHeader));
        if (!draft.variables.isEmpty()) {
            ways.addAll(List.of(this::changeVariable, this::changeVariable));
        }
        Stream.<Consumer<Draft>>generate(() -> this::changeQuery)
                .limit(1 + 2L * draft.query.size())
                .forEach(ways::add);
        Stream.<Consumer<Draft>>generate(() -> this::changeBody)
                .limit(draft.body == null ? 0 : 12)
                .forEach(ways::add);
        do {
            pick(ways).accept(draft);
        } while (random.nextInt(4) == 0);
    }

    private void changeHeader(Draft draft) {
        String name = pick(HEADERS.keySet().stream().sorted().toList());
        draft.headers.put(name, pick(HEADERS.get(name)));
    }

    private void changeVariable(Draft draft) {
        draft.variables.compute(pick(List.copyOf(draft.variables.keySet())), (name, value) -> change(value));
    }

    private void changeQuery(Draft draft) {
        if (draft.query.isEmpty()) {
            draft.query.add(Map.entry(pick(TEXTS), pick(TEXTS)));
            return;
        }
        int index = random.nextInt(draft.query.size());
        var pair = draft.query.get(index);
        switch (random.nextInt(10)) {
            case 0 -> draft.query.remove(index);
            case 1 -> draft.query.add(Map.entry(pair.getKey(), change(pair.getValue())));
            case 2 -> draft.query.add(Map.entry(pick(TEXTS), pair.getValue()));
            default -> draft.query.set(index, Map.entry(pair.getKey(), change(pair.getValue())));
        }
    }

    private void changeBody(Draft draft) {
        String body = draft.body;
        draft.body = switch (random.nextInt(12)) {
            case 0 -> body.substring(0, random.nextInt(body.length() + 1));
            case 1 -> replaceOne(body, CHARACTER, Character.toString(random.nextInt(128)));
            case 2 -> replaceOne(body, JSON_LEAF, pick(JSON_VALUES));
            case 3 -> replaceOne(body, JSON_GROUP, pick(JSON_VALUES));
            case 4 -> replaceOne(body, JSON_GROUP, "$0,$0");
            case 5 -> replaceOne(body, JSON_LEAF, pick(ODD_NUMBERS));
            case 6, 7 -> replaceOne(body, JSON_LEAF, JsonMapper.shared().writeValueAsString(pick(TEXTS)));
            default -> replaceOne(body, NUMBER, pick(NUMBERS));
        };
    }

    /** Mostly keeps the value's form and changes a number in it, so that the request gets past the parser. */
    private String change(String value) {
        return switch (random.nextInt(NUMBER.matcher(value).find() ? 6 : 2)) {
            case 0 -> pick(TEXTS);
            case 1 -> pick(random.nextBoolean() ? TEXTS : ODD_NUMBERS);
            default -> replaceOne(value, NUMBER, pick(NUMBERS));
        };
    }

    /** In the replacement, {@code $0} stands for what was there. */
    private String replaceOne(String text, Pattern pattern, String replacement) {
        List<MatchResult> places = pattern.matcher(text).results().toList();
        if (places.isEmpty()) {
            return replacement;
        }
        MatchResult place = pick(places);
        return text.substring(0, place.start())
                + replacement.replace("$0", place.group())
                + text.substring(place.end());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
