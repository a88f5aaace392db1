package dev.skerry;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    /** A package may use only those before it. */
    private static final List<String> ORDER = Stream.of(
                    "engine.grid",
                    "engine.model",
                    "engine.noise",
                    "engine.generate",
                    "engine.cache",
                    "engine.route",
                    "engine.sight",
                    "platform",
                    "world",
                    "search",
                    "game",
                    "terrain",
                    "picture",
                    "export")
            .map(name -> "dev.skerry." + name + "..")
            .toList();

    private static final String[] GENERATOR = {"dev.skerry.engine.noise..", "dev.skerry.engine.generate.."};

    private static final String HASH_ORDERED =
            "java\\.util\\.(concurrent\\.)?((Concurrent|Identity|Weak)?HashMap|HashSet|Hashtable)";
    private static final Set<String> HASH_ORDERED_FACTORIES = Set.of(
            "Set.of",
            "Set.copyOf",
            "Map.of",
            "Map.ofEntries",
            "Map.copyOf",
            "Collectors.toSet",
            "Collectors.toMap",
            "Collectors.toUnmodifiableSet",
            "Collectors.toUnmodifiableMap",
            "Collectors.groupingBy");

    /** The results of these may differ from one JVM or CPU to the next. */
    private static final String INEXACT =
            "Math\\.(a?(sin|cos|tan)h?|atan2|exp(m1)?|log(10|1p)?|pow|cbrt|hypot|random|toRadians|toDegrees)";

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.skerry");

    @Test
    void everyPackageHasAPlaceInTheOrder() {
        classes()
                .that()
                .resideOutsideOfPackages("dev.skerry", "dev.skerry.engine")
                .should()
                .resideInAnyPackage(ORDER.toArray(String[]::new))
                .check(SOURCE);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int i = 1; i < ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(ORDER.subList(0, i).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(ORDER.get(i))
                    .check(SOURCE);
        }
    }

    @Test
    void theEngineKnowsNothingOfHttpJsonSqlOrPixels() {
        classes()
                .that()
                .resideInAPackage("dev.skerry.engine..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(plainJavaAnd("com.github.benmanes.caffeine.."))
                .check(SOURCE);
    }

    @Test
    void noLibraryCanMoveACoast() {
        classes()
                .that()
                .resideInAnyPackage(
                        ORDER.subList(0, ORDER.indexOf(GENERATOR[1]) + 1).toArray(String[]::new))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(plainJavaAnd())
                .check(SOURCE);
    }

    @Test
    void theGeneratorUsesNoHashOrder() {
        noClasses()
                .that()
                .resideInAnyPackage(GENERATOR)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(HASH_ORDERED)
                .orShould()
                .callMethodWhere(describe("it is hash-ordered", call -> HASH_ORDERED_FACTORIES.contains(name(call))))
                .check(SOURCE);
    }

    @Test
    void theGeneratorOwnsItsRandomnessAndUsesExactArithmetic() {
        noClasses()
                .that()
                .resideInAnyPackage(GENERATOR)
                .should()
                .dependOnClassesThat()
                .areAssignableTo(RandomGenerator.class)
                .orShould()
                .callMethodWhere(describe("it is inexact", call -> name(call).matches(INEXACT)))
                .check(SOURCE);
    }

    private static String[] plainJavaAnd(String... libraries) {
        var plain = Stream.of(
                "dev.skerry.engine..",
                "java.io",
                "java.lang..",
                "java.math",
                "java.nio..",
                "java.security",
                "java.text",
                "java.time",
                "java.util..",
                "org.jspecify..");
        return Stream.concat(plain, Stream.of(libraries)).toArray(String[]::new);
    }

    private static String name(JavaMethodCall call) {
        return call.getTargetOwner().getSimpleName() + "." + call.getName();
    }
}
