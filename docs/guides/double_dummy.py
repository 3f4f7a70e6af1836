"""Ask endplay's double-dummy solver what each seat can make, and find the par result."""

from endplay import dds, types

from cardrules import bridge


def makeable_tricks(deal: bridge.Deal) -> dict[tuple[bridge.Seat, bridge.Strain], int]:
    table = dds.calc_dd_table(types.Deal(str(deal)))
    return {
        (seat, strain): table[types.Denom.find(str(strain)), types.Player.find(str(seat))]
        for seat in bridge.Seat
        for strain in bridge.Strain
    }


if __name__ == "__main__":
    deal = bridge.Deal.parse(
        "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
    )
    print(
        bridge.par(
            makeable_tricks(deal), dealer=bridge.Seat.NORTH, vulnerability=bridge.Vulnerability.NONE
        )
    )
