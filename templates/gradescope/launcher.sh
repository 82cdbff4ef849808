#!/bin/sh
# Stands under the name of each of the compiler's programs, and starts it with its own libraries.
here=${0%/*}
exec "$here/loader" --library-path "$here/../lib" "$here/../libexec/${0##*/}" "$@"
