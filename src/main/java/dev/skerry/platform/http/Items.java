package dev.skerry.platform.http;

import java.util.List;

/** The reply of a call that lists things. */
public record Items<T>(List<T> items) {}
