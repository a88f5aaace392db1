import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import javax.imageio.ImageIO;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

/** Plays a game through the client that openapi-generator makes. JarIT compiles the two together. */
final class Journey {
    private static String origin;

    public static void main(String[] args) throws Exception {
        origin = args[0];
        ApiClient anyone = client();

        String world = new WorldsApi(anyone).createWorld(new NewWorld().seed("A journey").size(256)).getId();
        String island = new IslandsApi(anyone).listIslands(world, null).getItems().get(0).getId();
        Town town = new TownsAndDocksApi(anyone).listTowns(world, null, island).getItems().get(0);
        assertThat(new IslandsApi(anyone).getIslandAt(world, 0L, 0L).getIsland()).isNull();
        assertThat(new RoutesAndSightApi(anyone).getRoute(world, "0,0", town.getId(), "travel").getReachable()).isTrue();
        assertThat(ImageIO.read(new PicturesApi(anyone).getMapTile(world, 3, 0L, 0L, null)).getWidth()).isEqualTo(256);
        assertThat(ImageIO.read(new PicturesApi(anyone).getTileset()).getHeight()).isEqualTo(16);

        CreatedGame game = new GamesApi(anyone).createGame(new NewGame().world(world));
        ApiClient owner = client(game.getOwnerToken());
        List<List<Integer>> rows = List.of(List.of(4, 10));
        new EditsApi(owner).paintRegion(game.getId(), new NewPaint().x(0L).y(0L).width(2).height(1).rows(rows));
        Box pillar = new Box().min(List.of(0L, 0L, 0L)).max(List.of(0L, 0L, 3L));
        new EditsApi(owner).buildStructure(game.getId(), new NewStructure().addBoxesItem(pillar), "pillar");

        JoinedPlayer scout = new PlayersApi(owner).addPlayer(game.getId(), new NewPlayer().name("Scout"));
        var players = new PlayersApi(client(scout.getToken()));
        players.movePlayer(game.getId(), scout.getId(), new MoveOrder().addStepsItem(MoveOrder.StepsEnum.N), null);
        Move move = players.movePlayer(game.getId(), scout.getId(), new MoveOrder().to(town.getGate()), "to town");
        assertThat(move.getPosition()).isEqualTo(town.getGate());
        assertThat(players.getDiscoveries(game.getId(), scout.getId(), null).getTowns()).contains(town);

        CreatedGame copy = new GamesApi(anyone).loadGame(new GamesApi(owner).saveGame(game.getId()));
        var view = new GameViewApi(client(copy.getOwnerToken()));
        assertThat(view.getGameRegion(copy.getId(), 0L, 0L, 2, 1, null, null).getRows()).isEqualTo(rows);

        new GamesApi(owner).deleteGame(game.getId());
        assertThatThrownBy(() -> new GamesApi(owner).getGame(game.getId()))
                .isInstanceOfSatisfying(ApiException.class, refusal -> assertThat(refusal.getCode()).isEqualTo(401));
        System.out.println("Arrived at " + town.getName());
    }

    private static ApiClient client() {
        var client = new ApiClient();
        client.updateBaseUri(origin);
        return client;
    }

    private static ApiClient client(String token) {
        return client().setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    }
}
