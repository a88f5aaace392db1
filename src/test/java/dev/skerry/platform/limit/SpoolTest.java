package dev.skerry.platform.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skerry.platform.error.Failures;
import java.io.EOFException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class SpoolTest {

    @Test
    void aFileThatCannotBeWrittenIsTheServersFault() throws IOException {
        Spool spool = new Spool();
        spool.close();

        assertThatThrownBy(() -> spool.fill(out -> JsonMapper.shared().writeValue(out, new int[100_000])))
                .satisfies(
                        failure -> assertThat(Failures.explain(failure).code()).isEqualTo("storage_unavailable"));
    }

    @Test
    void aSourceThatBreaksOffIsNot() throws IOException {
        try (Spool spool = new Spool()) {
            assertThatThrownBy(() -> spool.fill(out -> {
                        throw new EOFException();
                    }))
                    .isInstanceOf(EOFException.class);
        }
    }
}
