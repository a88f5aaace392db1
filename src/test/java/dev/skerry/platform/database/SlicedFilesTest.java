package dev.skerry.platform.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class SlicedFilesTest {

    @Test
    void aLargeRowComesBackWholeAndLeavesNoLargeBufferBehind(@TempDir Path folder) {
        byte[] row = new byte[8 << 20];
        new Random(1).nextBytes(row);
        // Each statement opens and closes the file.
        var jdbc = new JdbcTemplate(new DriverManagerDataSource(new EmbeddedDatabase(folder).getJdbcUrl()));
        long before = bufferBytes();

        jdbc.execute("CREATE TABLE large (content BYTEA)");
        jdbc.update("INSERT INTO large VALUES (?)", (Object) row);

        assertThat(jdbc.queryForObject("SELECT content FROM large", byte[].class))
                .isEqualTo(row);
        assertThat(bufferBytes() - before).isLessThan(row.length / 2);
    }

    private static long bufferBytes() {
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
    }
}
