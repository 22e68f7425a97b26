"""A PC/SC reader such as the ACR122U, through pcscd."""

from smartcard import scard

from pi_companion.devices.health import PartFault
from pi_companion.devices.nfc.reader import POLL_SECONDS
from pi_companion.languages import N_
from pi_companion.service import RUN_INSTALLER

_GET_UID = [0xFF, 0xCA, 0x00, 0x00, 0x00]
_SUCCESS = [0x90, 0x00]


class PcscReader:
    """Listens to every slot whose name holds `wanted`, since one reader often has several."""

    poll_seconds = POLL_SECONDS

    def __init__(self, wanted: str | None) -> None:
        result, self._context = scard.SCardEstablishContext(scard.SCARD_SCOPE_USER)
        _check(result)
        try:
            self._slots = self._find(wanted or "")
        except PartFault:
            self.close()
            raise
        self.name = f"PC/SC reader {self._slots[0]}"
        self._known: dict[str, tuple[int, str | None]] = {}

    def poll(self) -> str | None:
        asked = [(slot, scard.SCARD_STATE_UNAWARE) for slot in self._slots]
        result, states = scard.SCardGetStatusChange(self._context, 0, asked)
        _check(result)
        uids = [self._uid_in(slot, state) for slot, state, _ in states]
        return next(filter(None, uids), None)

    def close(self) -> None:
        scard.SCardReleaseContext(self._context)

    def _find(self, wanted: str) -> list[str]:
        result, names = scard.SCardListReaders(self._context, [])
        _check(result)
        slots = [name for name in names if wanted.lower() in name.lower()]
        if names and not slots:
            raise PartFault(
                N_('No PC/SC reader is called "{wanted}".', wanted=wanted),
                N_("Set port under [nfc] to one of: {names}.", names=", ".join(names)),
            )
        if not slots:
            raise _no_reader()
        return slots

    def _uid_in(self, slot: str, state: int) -> str | None:
        """Asks each tag once. The top half of the state counts the comings and goings."""
        if state & (scard.SCARD_STATE_UNKNOWN | scard.SCARD_STATE_UNAVAILABLE):
            raise _no_reader()
        if not state & scard.SCARD_STATE_PRESENT:
            self._known.pop(slot, None)
            return None
        if slot not in self._known or self._known[slot][0] != state >> 16:
            answer = self._ask(slot)
            if not answer:
                return None
            readable = answer[-2:] == _SUCCESS and 4 <= len(answer) - 2 <= 10
            self._known[slot] = (state >> 16, bytes(answer[:-2]).hex().upper() if readable else None)
        return self._known[slot][1]

    def _ask(self, slot: str) -> list[int]:
        """The tag's answer to a request for its UID. Empty if it was snatched away."""
        protocols = scard.SCARD_PROTOCOL_T0 | scard.SCARD_PROTOCOL_T1
        result, card, protocol = scard.SCardConnect(self._context, slot, scard.SCARD_SHARE_SHARED, protocols)
        if _is(result, scard.SCARD_W_SECURITY_VIOLATION, scard.SCARD_E_SHARING_VIOLATION):
            _check(result)
        if result != scard.SCARD_S_SUCCESS:
            return []
        result, answer = scard.SCardTransmit(card, protocol, _GET_UID)
        scard.SCardDisconnect(card, scard.SCARD_LEAVE_CARD)
        return list(answer) if result == scard.SCARD_S_SUCCESS else []


def _is(result: int, *codes: int) -> bool:
    """The codes are signed on some machines and unsigned on others."""
    return any((result ^ code) & 0xFFFFFFFF == 0 for code in codes)


def _no_reader() -> PartFault:
    return PartFault(
        N_("No PC/SC reader is plugged in."), N_('Plug it in. If it is, run "pi-companion doctor".')
    )


def _check(result: int) -> None:
    if result == scard.SCARD_S_SUCCESS:
        return
    if _is(result, scard.SCARD_W_SECURITY_VIOLATION):
        raise PartFault(
            N_("polkit does not let this user use the reader."),
            N_('Run "{run_installer}", which allows the box.', run_installer=RUN_INSTALLER),
        )
    if _is(result, scard.SCARD_E_NO_SERVICE, scard.SCARD_E_SERVICE_STOPPED):
        raise PartFault(
            N_("pcscd is not running."),
            N_('Run "sudo apt install pcscd" and "sudo systemctl start pcscd.socket".'),
        )
    if _is(result, scard.SCARD_E_SHARING_VIOLATION):
        raise PartFault(N_("Another program is using the reader."), N_("Stop it."))
    if _is(result, scard.SCARD_E_NO_READERS_AVAILABLE, scard.SCARD_E_UNKNOWN_READER):
        raise _no_reader()
    reason = scard.SCardGetErrorMessage(result).rstrip(". ")
    raise PartFault(
        N_("The PC/SC reader failed ({reason}).", reason=reason), N_("Unplug it and plug it in again.")
    )
