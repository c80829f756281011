#!/bin/sh
# Usage: install-packages.sh PACKAGE...
# Installs those of the Debian packages that are missing, saying so first. Without apt, it
# names them as other systems do.
set -eu

# Elsewhere the packages have other names and may well be there, so the build goes on.
if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt, so nothing is installed. If anything is missing:"
    awk -v wanted="$*" '
        !/^#/ { for (column = 2; column <= NF; column++) names[$1, column] = $column }
        function advise(title, command, column,    i, name, found, lacking) {
            for (i = 1; i <= count; i++) {
                name = names[packages[i], column]
                gsub(",", " ", name)
                if (name == "" || name == "?") lacking = lacking " " packages[i]
                else if (name != ".") found = found " " name
            }
            print title ":"
            if (found) print "    " command found
            if (lacking) print "    and by other means, what Debian calls:" lacking
        }
        END {
            count = split(wanted, packages)
            advise("Fedora", "sudo dnf install", 2)
            advise("Arch", "sudo pacman -S --needed", 3)
            advise("Homebrew", "brew install", 4)
        }
    ' "$(dirname "$0")/packages.txt"
    exit 0
fi

missing=
for package in "$@"; do
    case $(dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null) in
    *"ok installed"*) ;;
    *) missing="$missing $package" ;;
    esac
done
[ -n "$missing" ] || exit 0

sudo=
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "Some packages are missing, and so is sudo. As root, run:" >&2
        echo "    apt-get update && apt-get install$missing" >&2
        exit 1
    fi
    sudo=sudo
fi

echo "Installing missing Debian packages${sudo:+ through sudo}:$missing"
# One unreachable third-party source should not stop an installation from Debian's own.
$sudo apt-get update -qq || echo "Some package lists could not be updated; trying anyway." >&2
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
