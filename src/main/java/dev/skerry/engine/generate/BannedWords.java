package dev.skerry.engine.generate;

import java.util.List;
import java.util.Locale;

/** What no name may contain, even by chance across two syllables. Names are not fingerprinted, so this may grow. */
final class BannedWords {
    static final List<String> ALL = List.of("""
            anal anus arse ass bastard bitch boob butt chink clit cock coon crap cum cunt dago damn dick dildo dyke fag
            fart fuck fuk gook hell homo hore jap jizz kaka kike kkk kraut kuk merda milf nazi negr nig paki pedo penis
            piss poo porn puss puta rape retard scrot semen sex shit slut sperm spic tit turd twat vagin wank whore wog
            wop\
            """.split("\\s+", -1));

    private BannedWords() {}

    static boolean foundIn(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        for (String word : ALL) {
            if (lower.contains(word)) {
                return true;
            }
        }
        return false;
    }
}
