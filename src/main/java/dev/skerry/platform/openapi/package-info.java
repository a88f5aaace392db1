/** The OpenAPI document behind Swagger UI and generated clients. */
@NullMarked
package dev.skerry.platform.openapi;

import org.jspecify.annotations.NullMarked;
