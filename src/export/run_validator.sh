#!/bin/sh
# A plain folder's validator says yes with status 0, and a package's with 42.
sh "$(dirname "$0")/start" && exit 42
exit 43
