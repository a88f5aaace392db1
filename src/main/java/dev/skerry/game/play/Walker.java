package dev.skerry.game.play;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.route.Router;
import dev.skerry.engine.sight.Explored;
import dev.skerry.engine.sight.Sight;
import dev.skerry.game.Player;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.edit.EditedWorld;
import dev.skerry.game.fog.Charts;
import dev.skerry.platform.database.Transactions;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Limits;
import dev.skerry.world.Destination;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Works out where an order takes a player and what they see, and changes nothing. */
@Component
final class Walker {

    private final Sight sight;
    private final Router router;
    private final Charts charts;
    private final PlayerTable players;
    private final Transactions transactions;
    private final Limits limits;

    Walker(Sight sight, Router router, Charts charts, PlayerTable players, Transactions transactions, Limits limits) {
        this.sight = sight;
        this.router = router;
        this.charts = charts;
        this.players = players;
        this.transactions = transactions;
        this.limits = limits;
    }

    /** What a player sees on being put somewhere. */
    Charts.Findings lookFrom(EditedWorld world, Point position) {
        return new Walk(world, sight, position, Order.look()).findings();
    }

    /** Carries out an order. Only the owner, who may read the whole map anyway, is steered by unexplored tiles. */
    Walk walk(EditedWorld world, Player player, Order order, boolean byOwner) {
        Destination to = order.to();
        Walk walk = new Walk(world, sight, player.position(), order);
        if (to == null) {
            walk.follow(Objects.requireNonNull(order.steps()));
            return walk;
        }
        Navigator navigator = new Navigator(router, walk, to, order.modeOrDefault());
        Explored explored = byOwner ? null : knowledge(world, player, to);
        Point near = to.locate(walk.world(), "to");
        Router.requireWithinSpan(player.position(), near, limits.routeSpan());
        limits.requireTouchable(world, "to", Bounds.spanning(player.position(), near));
        if (explored == null) {
            navigator.knowingAll();
        } else {
            navigator.knowing(explored);
        }
        return walk;
    }

    /** The explored tiles. An id that is not discovered is refused alike whether or not it exists. */
    private Explored knowledge(EditedWorld world, Player player, Destination to) {
        return transactions.read(() -> {
            long chart = players.get(world.game().id(), player.id()).chartId();
            if (to instanceof Destination.Feature feature && !charts.hasDiscovered(chart, feature.id())) {
                throw ApiException.notFound(
                                "not_discovered",
                                "This player has not discovered '" + feature.id() + "'. Head for a tile instead.")
                        .at("to");
            }
            return charts.explored(chart);
        });
    }
}
