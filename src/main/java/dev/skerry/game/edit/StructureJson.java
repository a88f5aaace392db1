package dev.skerry.game.edit;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** A structure as replies and saves give it. */
@Schema(name = "Structure")
public record StructureJson(String id, List<BoxCorners> boxes) {

    public static StructureJson of(Structure structure) {
        return new StructureJson(
                structure.id(), structure.boxes().stream().map(BoxCorners::of).toList());
    }
}
