#!/bin/sh
# Finder runs this in Terminal. macOS asks before it runs a downloaded file, and would ask again
# for each of the program's libraries. The answer for this file stands for that one folder.
program="$(/usr/bin/dirname "$0")/program"
/usr/bin/xattr -dr com.apple.quarantine "$program" 2>/dev/null
exec "$program/chieubai" "$@"
