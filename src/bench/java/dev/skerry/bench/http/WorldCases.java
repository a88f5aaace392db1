package dev.skerry.bench.http;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Fingerprint;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.testing.TestServer;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The calls on worlds and what they hold. */
final class WorldCases {
    private static final SectorPos CORNER = new SectorPos(Integer.MAX_VALUE, Integer.MIN_VALUE);
    private static final Call WORLDS = Call.get("/worlds");

    private WorldCases() {}

    static Stream<Case> all() {
        return Stream.of(
                new Case("listTerrains", "", scene -> Call.get("/terrains")),
                new Case("getTileset", "", scene -> Call.get("/tileset.png")),
                read("getWorld", "", Sector::spawn),
                new Case(
                        "getSector",
                        "home",
                        scene -> scene.onWorld().at("/sectors/0/0"),
                        scene -> Fingerprint.of(home(scene))),
                new Case(
                        "getSector",
                        "corner",
                        scene -> scene.onWorld().at("/sectors/" + CORNER.x() + "/" + CORNER.y()),
                        scene -> Fingerprint.of(scene.engine.sector(CORNER))),
                read("listIslands", "/islands", Sector::islands),
                read("getIsland", "/islands/island_0_0_0", Sector::islands),
                read("getIslandAt", "/islands/at?x=256&y=256", sector -> sector.islandAt(256, 256)),
                read("listTowns", "/towns", Sector::towns),
                read("getTown", "/towns/town_0_0_0", Sector::towns),
                read("listDocks", "/docks", Sector::docks),
                read("getDock", "/docks/dock_0_0_0", Sector::docks),
                read("listRoads", "/roads", Sector::roads),
                read("getRoad", "/roads/road_0_0_0", Sector::roads),
                read("listRivers", "/rivers", Sector::rivers),
                read("getRiver", "/rivers/river_0_0_0", Sector::rivers),
                read("findNearestTowns", "/towns/nearest?x=256&y=256&limit=1", Sector::towns),
                new Case(
                        "findNearestTowns", "100", scene -> scene.onWorld().at("/towns/nearest?x=256&y=256&limit=100")),
                create(128),
                create(2048),
                new Case("listWorlds", "100", scene -> WORLDS.as(TestServer.OPERATOR_KEY)),
                new Case("deleteWorld", "", scene -> {
                    scene.api.post("/worlds", Map.of("seed", scene.seed)).ok();
                    return scene.onWorld().as(TestServer.OPERATOR_KEY).with("DELETE", null);
                }),
                search(10),
                search(200));
    }

    private static Case read(String operation, String path, Function<Sector, ?> answer) {
        return new Case(operation, "", scene -> scene.onWorld().at(path), scene -> answer.apply(home(scene)));
    }

    /** The engine keeps nothing, so its repeat builds again. */
    private static Case create(int size) {
        return new Case(
                "createWorld",
                "size " + size,
                scene -> WORLDS.with("POST", Map.of("seed", scene.seed, "size", size)),
                scene -> new Generator(new WorldSpec(scene.seed, Settings.DEFAULT.withSize(size), Generator.VERSION))
                        .build(SectorPos.HOME));
    }

    /** The server tries seeds on all cores, and the engine on one. */
    private static Case search(int count) {
        return new Case(
                "searchSeeds",
                count + " seeds",
                scene -> Call.get("/seeds/search?minIslands=99&start=" + scene.seed.hashCode() + "&count=" + count),
                scene -> LongStream.range(0, count)
                        .mapToObj(i -> WorldSpec.ofSeed(Long.toString(scene.seed.hashCode() + i)))
                        .mapToInt(spec ->
                                new Generator(spec).coast(SectorPos.HOME).islandCount())
                        .sum());
    }

    private static Sector home(Scene scene) {
        return scene.engine.sector(SectorPos.HOME);
    }
}
