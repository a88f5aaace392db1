#!/bin/sh
# Runs Maven: an installed 3.8 or newer, or else the one in .mvn/wrapper/maven-wrapper.properties.
set -eu

if mvn --batch-mode --version 2>/dev/null | grep -Eq 'Apache Maven (3\.([89]|[1-9][0-9])|[4-9])\.'; then
  exec mvn "$@"
fi

wrapper=$(dirname "$0")/.mvn/wrapper
home=$("${JAVA_HOME:+$JAVA_HOME/bin/}java" "$wrapper/InstallMaven.java" "$wrapper/maven-wrapper.properties")
exec sh "$home/bin/mvn" "$@"
