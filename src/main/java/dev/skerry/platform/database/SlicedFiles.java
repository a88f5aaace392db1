package dev.skerry.platform.database;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePathWrapper;

/**
 * An H2 file system that reads and writes a slice at a time, and lets H2 come back for the rest.
 *
 * <p>Java copies each transfer through a direct buffer as large as the transfer, and the thread keeps that buffer for
 * life. Any request's thread may save many megabytes, so whole transfers would soon use up all direct memory.
 */
public final class SlicedFiles extends FilePathWrapper {
    static final String SCHEME = "sliced";

    private static final int SLICE_BYTES = 64 * 1024;

    @Override
    public String getScheme() {
        return SCHEME;
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        return new Sliced(getBase().open(mode));
    }

    private static final class Sliced extends FileBaseDefault {
        private final FileChannel file;

        Sliced(FileChannel file) {
            this.file = file;
        }

        @Override
        @SuppressWarnings("UnsynchronizedOverridesSynchronized") // A transfer at a position shares no state.
        public int read(ByteBuffer target, long position) throws IOException {
            return advance(target, file.read(nextSlice(target), position));
        }

        @Override
        @SuppressWarnings("UnsynchronizedOverridesSynchronized")
        public int write(ByteBuffer source, long position) throws IOException {
            return advance(source, file.write(nextSlice(source), position));
        }

        private static ByteBuffer nextSlice(ByteBuffer whole) {
            return whole.slice(whole.position(), Math.min(whole.remaining(), SLICE_BYTES));
        }

        private static int advance(ByteBuffer whole, int moved) {
            whole.position(whole.position() + Math.max(0, moved));
            return moved;
        }

        @Override
        public long size() throws IOException {
            return file.size();
        }

        @Override
        public void force(boolean metadata) throws IOException {
            file.force(metadata);
        }

        @Override
        public FileLock tryLock(long position, long size, boolean shared) throws IOException {
            return file.tryLock(position, size, shared);
        }

        @Override
        protected void implTruncate(long size) throws IOException {
            file.truncate(size);
        }

        @Override
        protected void implCloseChannel() throws IOException {
            file.close();
        }
    }
}
