/** Opens the database, and runs transactions on it that outlive a crash. */
@NullMarked
package dev.skerry.platform.database;

import org.jspecify.annotations.NullMarked;
