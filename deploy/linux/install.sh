#!/bin/sh
# Installs the game for this user, with an entry in the menu of applications.
# With --remove, takes it away again. Saved games are left alone.
set -eu
cd "$(dirname "$0")"

bin="$HOME/.local/bin"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
icons="$data/icons/hicolor/256x256/apps"
launcher="$data/applications/gomoku.desktop"

case "$*" in
"")
    mkdir -p "$bin" "$icons" "$data/applications"
    install gomoku gomoku-cli pbrain-gomoku "$bin"
    install -m 644 gomoku.png "$icons"
    # The menu may not have this folder on its path. A launcher's command is unescaped twice.
    program=$(printf %s "$bin/gomoku" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' gomoku.desktop
        printf 'Exec="%s" %%f\n' "$program"
    } >"$launcher"
    printf 'Gomoku is in your menu of applications, and in %s.\n' "$bin"
    ;;
--remove)
    rm -f "$bin/gomoku" "$bin/gomoku-cli" "$bin/pbrain-gomoku" "$icons/gomoku.png" "$launcher"
    echo "Gomoku is removed. Your games are kept."
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
