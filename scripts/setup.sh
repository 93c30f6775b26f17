# shellcheck shell=sh
# Sourced by scripts/play and scripts/test, with $root set. `set_up play` or `set_up test` finds
# any Python and installs system packages; environment.py does the rest, as it does on Windows.

venv=${root:?}/.venv

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

# The environment's own Python comes first, unless nothing could be installed with it. Any other
# need only be able to run environment.py, which gets a fitter one if it must.
find_python() {
    if [ ! -e "$venv/failed" ] && "$venv/bin/python" -c "" 2>/dev/null; then
        echo "$venv/bin/python"
    elif [ -n "${WORDHOST_PYTHON-}" ]; then
        first_usable "$WORDHOST_PYTHON"
    else
        first_usable python3 python3.13 python3.12 python3.11 python3.14 python "$venv/bin/python"
    fi
}

first_usable() {
    for name; do
        if "$name" -c "import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 8))" \
            >/dev/null 2>&1; then
            echo "$name"
            return
        fi
    done
}

find_manager() {
    for name in apt-get dnf pacman brew; do
        if has "$name"; then
            echo "$name"
            return
        fi
    done
}

# What is missing, by our own names. On macOS the wheels and the system bring all that play needs.
missing() {
    [ -n "$python" ] || echo python
    if [ "$(uname -s)" = Linux ]; then
        libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || libraries=
        has_library portaudio || echo portaudio
        has_library espeak-ng && { [ "$1" = play ] || has espeak-ng; } || echo espeak-ng
        # Vosk's Arm wheels are linked against it.
        [ "$(uname -m)" = x86_64 ] || has_library atomic || echo atomic
        if [ "$1" = test ]; then
            has pulseaudio || echo pulseaudio
            has_alsa_plugin || echo alsa-pulse
            ! has apt-get || { has pipewire && has_library 'wireplumber-*'; } || echo pipewire
        fi
        # It lists the sound server's devices, and a desktop with PipeWire often lacks it.
        has pactl || { [ "$1" = play ] && ! has pipewire; } || echo pactl
    fi
    if [ "$1" = test ]; then
        has git || echo git
        has_chromium || echo chromium
        has firefox-esr || has firefox || echo firefox
    fi
}

has_library() {
    case $libraries in *lib$1.so*) ;; *) return 1 ;; esac
}

# Its headless shell runs the page's tests in half the time, so that is wanted where it is offered.
has_chromium() {
    has chromium-headless-shell && return
    ! debian_offers chromium-headless-shell && { has chromium || has chromium-browser; }
}

debian_offers() {
    apt-cache show "$1" 2>/dev/null | grep -q '^Version'
}

has_alsa_plugin() {
    for folder in /usr/lib*/alsa-lib /usr/lib/*/alsa-lib; do
        [ ! -e "$folder/libasound_module_pcm_pulse.so" ] || return 0
    done
    return 1
}

package() {
    case $manager:$1 in
        apt-get:python) echo python3-venv ;;
        apt-get:portaudio) echo libportaudio2 libasound2-plugins ;;
        # Debian has only Firefox's long-term release, and Ubuntu only the other.
        apt-get:firefox) debian_offers firefox-esr && echo firefox-esr || echo firefox ;;
        apt-get:chromium) debian_offers "$1-headless-shell" && echo "$1-headless-shell" || echo "$1" ;;
        # Neither starts a service. The library's name follows its version.
        apt-get:pipewire)
            echo pipewire-bin
            apt-cache depends wireplumber 2>/dev/null | grep -o 'libwireplumber.*' || true
            ;;
        apt-get:atomic) echo libatomic1 ;;
        apt-get:alsa-pulse) echo libasound2-plugins ;;
        apt-get:pactl | dnf:pactl) echo pulseaudio-utils ;;
        dnf:python) echo python3 ;;
        dnf:atomic) echo libatomic ;;
        dnf:alsa-pulse) echo alsa-plugins-pulseaudio ;;
        pacman:atomic) echo gcc-libs ;;
        pacman:pactl) echo libpulse ;;
        pacman:alsa-pulse) echo alsa-plugins ;;
        brew:python) echo python@3.13 ;;
        brew:atomic) echo gcc ;;
        *) echo "$1" ;;
    esac
}

# Installed, WirePlumber would take over a desktop's sound cards, and the plug-in would replace
# PulseAudio. So the tests get a private copy of those two, which only Debian's tools can make.
unpack_pipewire() {
    [ ! -d "$venv/pipewire" ] && has apt-get && has pipewire || return 0
    draft=$venv/pipewire.new
    rm -rf "$draft"
    mkdir "$draft"
    if (cd "$draft" && quietly apt-get download pipewire-alsa wireplumber &&
        for deb in *.deb; do quietly dpkg-deb --extract "$deb" . || exit; done); then
        mv "$draft" "$venv/pipewire"
    else
        say "PipeWire could not be unpacked, so its test will fail. Try apt-get update."
    fi
}

# No command removes a package: PulseAudio must not replace a desktop's own sound server.
install_command() {
    packages=$(for need in $needs; do package "$need"; done | tr '\n' ' ')
    case $manager in
        apt-get) echo "apt-get install -y --no-remove --no-install-recommends ${packages% }" ;;
        dnf) echo "dnf install -y ${packages% }" ;;
        pacman) echo "pacman -S --needed --noconfirm ${packages% }" ;;
        brew) echo "brew install ${packages% }" ;;
    esac
}

# Installers draw progress bars, which a screen reader would read out, so only a failure is shown.
quietly() {
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" | tail -n 5 >&2
        return 1
    }
}

install_packages() {
    manager=$(find_manager)
    if [ -z "$manager" ]; then
        say "Please install these with your system's package manager: $(printf '%s' "$needs" | tr '\n' ' ')"
        return
    fi
    sudo=
    [ "$manager" = brew ] || [ "$(id -u)" = 0 ] || sudo=sudo
    if [ -z "$sudo" ] || sudo -n true 2>/dev/null; then
        say "Installing system packages."
        [ "$manager" != apt-get ] || quietly ${sudo:+sudo -n} apt-get update || true
        needs=$(missing "$1") # The fresh lists may offer more.
        # shellcheck disable=SC2046 # The command is meant to be split into words.
        quietly ${sudo:+sudo -n} env DEBIAN_FRONTEND=noninteractive $(install_command) && return
    fi
    refresh=
    [ "$manager" != apt-get ] || refresh="${sudo:+sudo }apt-get update && "
    say "Some system packages are missing. To install them, run:"
    say "$refresh${sudo:+sudo }$(install_command)"
}

# Standard input and output belong to the game.
set_up() {
    python=$(find_python)
    if [ -z "$python" ] && [ -n "${WORDHOST_PYTHON-}" ]; then
        say "WORDHOST_PYTHON names $WORDHOST_PYTHON, which is not a Python 3 with its venv module."
        exit 2
    fi
    needs=$(missing "$1")
    if [ -n "$needs" ]; then
        install_packages "$1"
        python=$(find_python)
    fi
    if [ -z "$python" ]; then
        say "Set-up needs some Python, 3.8 or later, with its venv module."
        exit 2
    fi
    "$python" "$root/scripts/environment.py" "$@"
    [ "$1" = play ] || unpack_pipewire
} </dev/null >&2
