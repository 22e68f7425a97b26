"""A VM's disk for the Wi-Fi test: Debian 13 with NetworkManager, as the real installer left it."""

import shutil

from tests.system import debian
from tests.system.cache import CLONE, cached, run
from tests.system.container import STAND_INS
from tests.system.kernel import kernel

COMMAND_LINE = (
    "then=/sbin/init systemd.wants=story.service systemd.show_status=0 systemd.getty_auto=0 net.ifnames=0"
)
_IN_PI_OS = ("network-manager", "wpasupplicant", "wireless-regdb")
_FOR_THE_ROUTER_AND_PHONE = ("hostapd", "busybox", "python3-dnspython", "python3-zbar")
_ONLY_IN_THE_VM = "NetworkManager.service wpa_supplicant.service"
# The emulator is too slow for the usual time limits.
_STAND_INS = """[Service]
Environment=PYTHONPATH=/srv/guest/wifi/hand
TimeoutStartSec=600
WatchdogSec=0
"""
_STORY = """[Unit]
After=NetworkManager.service
FailureAction=poweroff-immediate
[Service]
ExecStart=/opt/pi-companion/current/bin/python /srv/guest/wifi/story.py
Environment=LANG=C.UTF-8
StandardOutput=file:/dev/ttyS0
"""
# Debian has no raspi-config. This does what its do_wifi_country does.
_RASPI_CONFIG = r"""#!/bin/sh -e
[ "$1 $2" = "nonint do_wifi_country" ]
sed -i "s/ cfg80211\S*//; s/$/ cfg80211.ieee80211_regdom=$3/" /boot/firmware/cmdline.txt
iw reg set "$3"
nmcli radio wifi on
"""
_CONFIG = """box.language = "en"
web.host = "0.0.0.0"
nfc.reader = "none"
voice.engine = "none"
"""
_FILES = {
    STAND_INS: _STAND_INS,
    "/etc/systemd/system/story.service": _STORY,
    "/usr/bin/raspi-config": _RASPI_CONFIG,
    "/etc/hostname": "referee\n",
    "/etc/pi-companion/config.toml": _CONFIG,
    "/etc/modules-load.d/radios.conf": "mac80211_hwsim\n",
    "/etc/modprobe.d/radios.conf": "options mac80211_hwsim radios=3\n",
    "/etc/NetworkManager/conf.d/radios.conf": "[keyfile]\nunmanaged-devices=*,except:interface-name:wlan0\n",
    # As Pi OS leaves it when no country was chosen.
    "/var/lib/NetworkManager/NetworkManager.state": "[main]\nWirelessEnabled=false\n",
}


@cached
def wifi_packages(folder, suite, names):
    debian.download_with_dependencies(suite, names, folder)


def install(pi):
    """NetworkManager is masked for as long as this is a container."""
    shutil.copytree(wifi_packages(pi.suite, _IN_PI_OS + _FOR_THE_ROUTER_AND_PHONE), pi.path("/srv/wifi"))
    pi.come_online("packages")
    pi.come_online("wheels")
    pi.clone()
    pi.boot()
    pi.sh(f"systemctl mask {_ONLY_IN_THE_VM} hostapd.service")
    pi.sh("DEBIAN_FRONTEND=noninteractive apt-get --yes --no-install-recommends install /srv/wifi/*.deb")
    pi.install()
    pi.attempt("systemctl poweroff")
    pi.wait_until_off()
    run("systemctl", f"--root={pi.root}", "unmask", *_ONLY_IN_THE_VM.split())
    run("systemctl", f"--root={pi.root}", "enable", *_ONLY_IN_THE_VM.split())


def write_disk(pi, disk):
    for name, text in _FILES.items():
        pi.write(name, text)
    pi.path("/usr/bin/raspi-config").chmod(0o755)
    shutil.copy(CLONE / "tests/support/screen.py", pi.path("/srv/guest/wifi"))
    shutil.copytree(kernel() / "lib/modules", pi.path("/usr/lib/modules"), dirs_exist_ok=True)
    run("mke2fs", "-qF", "-t", "ext4", "-d", pi.root, disk, "2G")
    return disk
