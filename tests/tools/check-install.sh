#!/bin/sh
# Usage: check-install.sh BUILD
# Makes a kit with the Debian package, and with an installation from a fresh clone, each away from
# the checkout and with its sources gone. The clone has every file that git does not ignore.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

make_kit() {
    mkdir "$scratch/$2"
    cd "$scratch/$2"
    "$1/bin/boardpress" kit agon --paper a4
    "$1/bin/boardpress" new mine --from tablut
    "$1/bin/boardpress" kit mine/mine.yaml --paper a4
    qpdf --check agon-kit.pdf >/dev/null
    pdftotext agon-kit.pdf - | grep -q "Print at actual size"
    test -s "$1/share/bash-completion/completions/boardpress"
    test -s "$1/share/boardpress/template.schema.json"
    man --warnings -l "$1"/share/man/man1/boardpress.1* 2>warnings | grep -q -- --paper
    test ! -s warnings || { cat warnings; exit 1; }
}

git init --quiet --bare "$scratch/project.git"
git --git-dir "$scratch/project.git" --work-tree . add --all
git --git-dir "$scratch/project.git" --work-tree . -c user.name=check -c user.email=check@localhost \
    commit --quiet --message "The project as it stands"
git clone --quiet "file://$scratch/project.git" "$scratch/clone"
# The objects are reused. A source or header that the clone lacked would still stop its build.
mkdir "$scratch/clone/build"
cp "$1/compile-command" "$scratch/clone/build"
cp -R "$1/generator" "$scratch/clone/build"
cd "$scratch/clone"
make deb
dpkg-deb --extract build/boardpress_*.deb "$scratch/unpacked"
dpkg-deb --field build/boardpress_*.deb Depends >"$scratch/depends"
make install PREFIX="$scratch/prefix"
make install DESTDIR="$scratch/staged"
make uninstall DESTDIR="$scratch/staged"
test -z "$(find "$scratch/staged" -type f)"
cd "$scratch"
rm -rf clone

make_kit "$scratch/unpacked/usr" from-package
make_kit "$scratch/prefix" from-clone
cmp "$scratch/from-package/agon-kit.pdf" "$scratch/from-clone/agon-kit.pdf"

# Every library that the program links or opens must come from a package that it depends on.
program=$scratch/unpacked/usr/bin/boardpress
for library in $(strings "$program" | grep -E '^lib[A-Za-z0-9_.+-]+\.so\.[0-9.]+$' | sort -u); do
    package=$(dpkg --search "*/$(cc -print-multiarch)/$library" | head -n 1 | cut -d: -f1)
    grep -qE "(^| )$package( |,|\$)" "$scratch/depends" ||
        { echo "The package does not depend on $package, for $library." >&2; exit 1; }
done
echo "The package and the installation each made a kit."
