package catalog

import (
	"testing"

	"spellduel/engine"
)

func TestEveryItemDoesSomethingInADuel(t *testing.T) {
	items := CnCItems()
	if len(items) == 0 {
		t.Fatal("no items")
	}
	for _, item := range items {
		if err := item.Check(); err != nil {
			t.Error(err)
		}
		if item.Armour()+item.CounterPoints()+len(item.Protects)+len(item.Spells) == 0 {
			t.Errorf("%s does nothing", item.Name)
		}
	}
}

func TestARingOfArmorIsARingOfProtection(t *testing.T) {
	ring, _ := FindCnCItem("ring of armor +2")
	if ring.Name != "Ring of protection +2" || ring.Armour() != 4 {
		t.Errorf("got %+v", ring)
	}
}

func TestARingsBonusIsNeverGuessed(t *testing.T) {
	if ring, ok := FindCnCItem("Ring of protection"); ok {
		t.Errorf("got %+v", ring)
	}
}

func TestAWandLendsItsSpellAtItsMakersLevel(t *testing.T) {
	wand, _ := FindCnCItem("Wand of hold person")
	if len(wand.Spells) != 1 || wand.Spells[0].Name != "Hold Person" || wand.Spells[0].Level != 2 {
		t.Errorf("got %+v", wand)
	}
}

func TestEditingAnItemLeavesTheCatalogueAlone(t *testing.T) {
	mine, _ := FindCnCItem("Periapt of health")
	mine.Protects[0] = engine.Wis
	if next, _ := FindCnCItem("Periapt of health"); next.Protects[0] != engine.Con {
		t.Errorf("got %+v", next)
	}
}
