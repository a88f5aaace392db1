package dev.skerry.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A picture being drawn, as one palette index for each pixel. Shapes are clipped to it. */
final class Canvas {
    final int width;
    final int height;

    /** Row by row. */
    final byte[] pixels;

    private final Samples samples;
    private final BufferedImage image;

    Canvas(Samples samples, Palette palette) {
        this.samples = samples;
        width = samples.width * samples.scale.pixels();
        height = samples.height * samples.scale.pixels();
        image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, palette.colorModel());
        pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    BufferedImage image() {
        return image;
    }

    /** Draws every sample as a plain square, in the colour that its index in the samples gives, or as fog. */
    void fillSquares(IntUnaryOperator colorOf) {
        int side = samples.scale.pixels();
        for (int y = 0; y < samples.height; y++) {
            int rowStart = y * side * width;
            for (int x = 0, index = samples.index(0, y); x < samples.width; x++, index++) {
                byte color = (byte) (samples.isHidden(index) ? Palette.FOG : colorOf.applyAsInt(index));
                if (side == 1) {
                    pixels[rowStart + x] = color;
                } else {
                    Arrays.fill(pixels, rowStart + x * side, rowStart + (x + 1) * side, color);
                }
            }
            for (int copy = 1; copy < side; copy++) {
                System.arraycopy(pixels, rowStart, pixels, rowStart + copy * width, width);
            }
        }
    }

    void fillRect(int left, int top, int rectWidth, int rectHeight, int color) {
        for (int y = Math.max(0, top); y < Math.min(height, top + rectHeight); y++) {
            for (int x = Math.max(0, left); x < Math.min(width, left + rectWidth); x++) {
                pixels[y * width + x] = (byte) color;
            }
        }
    }

    /** A place in pixels. Whole numbers lie between pixels. */
    record At(float x, float y) {}

    void disc(At centre, float radius, int color) {
        line(centre, centre, radius, color);
    }

    /** Colours each pixel whose centre is within {@code radius} of the line. */
    void line(At from, At to, float radius, int color) {
        float dx = to.x - from.x;
        float dy = to.y - from.y;
        float squaredLength = Math.max(Float.MIN_NORMAL, dx * dx + dy * dy);
        int right = Math.min(width - 1, (int) (Math.max(from.x, to.x) + radius));
        int bottom = Math.min(height - 1, (int) (Math.max(from.y, to.y) + radius));
        for (int y = Math.max(0, (int) (Math.min(from.y, to.y) - radius)); y <= bottom; y++) {
            for (int x = Math.max(0, (int) (Math.min(from.x, to.x) - radius)); x <= right; x++) {
                float offX = x + 0.5f - from.x;
                float offY = y + 0.5f - from.y;
                float along = Math.max(0, Math.min(1, (offX * dx + offY * dy) / squaredLength));
                offX -= along * dx;
                offY -= along * dy;
                if (offX * offX + offY * offY <= radius * radius) {
                    pixels[y * width + x] = (byte) color;
                }
            }
        }
    }

    /** A place given in samples from the centre of one. */
    At at(int sampleX, int sampleY, float dx, float dy) {
        int side = samples.scale.pixels();
        return new At((sampleX + 0.5f + dx) * side, (sampleY + 0.5f + dy) * side);
    }
}
