# shellcheck shell=sh
# Sourced by scripts/play and scripts/test, with $root set. `set_up play` or `set_up test` finds
# Python and installs system packages; environment.py does the rest, as it does on Windows.

venv=${root:?}/.venv

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

# Is $1 a Python from 3.11 to 3.$2 that can make an environment?
python_fits() {
    "$1" -c "import ensurepip, sys, venv; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, $2))" \
        >/dev/null 2>&1
}

# The environment's own Python comes first, unless nothing could be installed with it. One that
# is newer than the tested ones may lack wheels, so those come late.
find_python() {
    if [ ! -e "$venv/failed" ] && "$venv/bin/python" -c "" 2>/dev/null; then
        echo "$venv/bin/python"
        return
    fi
    if [ -n "${WORDHOST_PYTHON-}" ]; then
        ! python_fits "$WORDHOST_PYTHON" 99 || echo "$WORDHOST_PYTHON"
        return
    fi
    for newest in 14 99; do
        for name in python3 python3.14 python3.13 python3.12 python3.11 python "$venv/bin/python"; do
            if python_fits "$name" "$newest"; then
                echo "$name"
                return
            fi
        done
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
            has pactl || echo pactl
            has_alsa_plugin || echo alsa-pulse
        fi
    fi
    if [ "$1" = test ]; then
        has git || echo git
        has_chromium || echo chromium
        has firefox-esr || has firefox || echo firefox
    fi
}

has_library() {
    case $libraries in *"lib$1.so"*) ;; *) return 1 ;; esac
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
        apt-get:python) debian_python ;;
        apt-get:portaudio) echo libportaudio2 libasound2-plugins ;;
        # Debian has only Firefox's long-term release, and Ubuntu only the other.
        apt-get:firefox) debian_offers firefox-esr && echo firefox-esr || echo firefox ;;
        apt-get:chromium) debian_offers "$1-headless-shell" && echo "$1-headless-shell" || echo "$1" ;;
        apt-get:atomic) echo libatomic1 ;;
        apt-get:alsa-pulse) echo libasound2-plugins ;;
        apt-get:pactl | dnf:pactl) echo pulseaudio-utils ;;
        dnf:python) echo python3.12 ;;
        dnf:atomic) echo libatomic ;;
        dnf:alsa-pulse) echo alsa-plugins-pulseaudio ;;
        pacman:python) echo python gcc ;;
        pacman:atomic) echo gcc-libs ;;
        pacman:pactl) echo libpulse ;;
        pacman:alsa-pulse) echo alsa-plugins ;;
        brew:python) echo python@3.13 ;;
        brew:atomic) echo gcc ;;
        *) echo "$1" ;;
    esac
}

# Ubuntu 22.04's python3 is too old, but it has a later one under its own name.
debian_python() {
    for version in 3.13 3.12 3.11; do
        if debian_offers "python$version-venv"; then
            echo "python$version-venv"
            return
        fi
    done
    echo python3-venv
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
    needs=$(missing "$1")
    if [ -n "$needs" ]; then
        install_packages "$1"
        python=$(find_python)
    fi
    if [ -z "$python" ]; then
        say "wordhost needs Python 3.11 or later, with its venv module."
        exit 2
    fi
    "$python" "$root/scripts/environment.py" "$@"
} </dev/null >&2
