package dev.skerry.engine.generate;

import dev.skerry.engine.noise.Rng;
import java.util.List;

/**
 * The sound of one island's names. A name is an opening, any number of middles and an ending. Within a style, every
 * opening and middle ends in a way that every middle and ending can follow, so all of them can be said aloud.
 */
record NameStyle(List<String> openings, List<String> middles, List<String> townEndings, List<String> islandEndings) {

    static final List<NameStyle> ALL = List.of(
            of(
                    "Ask Bram Dal Eid Fjal Grim Hald Hest Isk Jor Kald Lund Myr Nord Orm Rav Skar Sol Stav Tor Ulv Var",
                    "en er ing ar el un",
                    "vik by stad nes heim dal fors berg sund voll",
                    "oy holm ey say land skar"),
            of(
                    "Alder Ash Barrow Briar Cold Elm Fair Fern Gull Hazel Heron Kings Lark Marl Mill Oak Raven Salt"
                            + " Stone Thorn Wil Wren",
                    "ing en er ley",
                    "ford bury ton wick mouth field stead bridge haven combe worth gate",
                    "ey holt mere reach march sea"),
            of(
                    "Aber Ard Bal Bryn Caer Car Dun Glen Inver Kil Kin Lan Mor Pen Ros Strath Tal Tre",
                    "na li va de mo ri",
                    "more wen lough darra van nock garry dour wyth mara rick lin",
                    "nish ra lay vaig rin dray"),
            of(
                    "Alb Bel Cal Cast Cor Est Flor Lum Mar Mont Ol Pal Port Ros Sal Ser Tar Val Ver Vit",
                    "ar el in or av en er",
                    "ona ento ia ano essa ino era osa ello ata",
                    "ica oria inia era eira os"),
            of(
                    "Ahu Hale Hana Hilo Kai Kalu Kea Lani Lei Mahi Mana Moa Nalu Noa Oli Pele Tahi Tavu Wai",
                    "ka la ma na lo ni ho ke",
                    "lua kai nui mea loa hana pali wai kea tea",
                    "nui moku lani tapu roa iki"),
            of(
                    "Aka Ama Fuji Hama Haya Ishi Kami Kawa Kiri Matsu Mina Naga Oka Saka Shira Taka Tsuki Yama Yuki",
                    "no ga mi ra ki to",
                    "mura saki hara zawa moto oka yama tsu hashi no",
                    "shima jima ura misaki se"),
            of(
                    "Adr Akh Azr Bahr Dar Farr Haz Isf Jab Kas Kesh Mar Mir Nash Qas Raz Sam Shir Tab Zah",
                    "ar am ir ul an ez",
                    "abad ara iya and esh oum ez ir ana at",
                    "ira istan oon ayra ur ah"),
            of(
                    "Bel Bor Brez Dobr Drav Gor Jas Kam Kras Lub Mil Nov Ol Rad Slav Star Vel Vys Zel Zor",
                    "en in av il os",
                    "ovo itsa ograd ensk ava ino ets opol any ice",
                    "ovia ana osk yna ostrov ia"));

    private static NameStyle of(String openings, String middles, String townEndings, String islandEndings) {
        return new NameStyle(words(openings), words(middles), words(townEndings), words(islandEndings));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    String compose(Rng rng, int middleCount, List<String> endings) {
        StringBuilder name = new StringBuilder(rng.pick(openings));
        for (int i = 0; i < middleCount; i++) {
            name.append(rng.pick(middles));
        }
        return name.append(rng.pick(endings)).toString();
    }
}
