package lab

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"

	"spellduel/engine"
)

// Format is a kind of file that a report is written as. Its value is the file's extension.
type Format string

const (
	Markdown Format = "md"
	CSV      Format = "csv"
	JSON     Format = "json"
)

// Formats lists them all.
func Formats() []Format { return []Format{Markdown, CSV, JSON} }

func (f *Format) UnmarshalText(text []byte) error {
	return engine.ParseWord(f, text, "format", Formats()...)
}

// Export writes the report.
func (r Report) Export(format Format) ([]byte, error) {
	switch format {
	case CSV:
		return r.csv()
	case JSON:
		content, err := json.MarshalIndent(r, "", "  ")
		return append(content, '\n'), err
	default:
		return r.markdown()
	}
}

func (r Report) allFindings() (lines []string) {
	for _, result := range r.Results {
		for _, line := range result.Findings {
			lines = append(lines, result.Set+": "+line)
		}
	}
	return append(lines, r.Findings...)
}

// markdown also reads well in a terminal. The set-up is an indented block, where a caster's name cannot be markup.
func (r Report) markdown() ([]byte, error) {
	var page bytes.Buffer
	fmt.Fprintf(&page, "# %s\n\n    %s\n\n## Findings\n\n- %s\n", r.Title, strings.Join(r.Setup, "\n    "), strings.Join(r.allFindings(), "\n- "))
	for _, table := range r.Tables {
		fmt.Fprintf(&page, "\n## %s\n\n", table.Title)
		grid := tabwriter.NewWriter(&page, 0, 0, 1, ' ', 0)
		fmt.Fprintf(grid, "|\t| %s\t|\n| ---\t|%s\n", strings.Join(table.Columns, "\t| "), strings.Repeat(" --:\t|", len(table.Columns)))
		for _, row := range table.Rows {
			fmt.Fprintf(grid, "| %s\t|", row.Label)
			for _, cell := range row.Cells {
				fmt.Fprintf(grid, " %s\t|", cell.Text)
			}
			fmt.Fprintln(grid)
		}
		if err := grid.Flush(); err != nil {
			return nil, err
		}
	}
	return page.Bytes(), nil
}

// csv has one figure a line. No cell starts with a caster's name, so none can be a formula.
func (r Report) csv() ([]byte, error) {
	lines := [][]string{{"table", "row", "column", "value", "margin"}}
	for _, table := range r.Tables {
		for _, row := range table.Rows {
			for i, cell := range row.Cells {
				lines = append(lines, []string{table.Title, row.Label, table.Columns[i], fmt.Sprintf("%.4f", cell.Value), fmt.Sprintf("%.4f", cell.Margin)})
			}
		}
	}
	for _, line := range r.Setup {
		lines = append(lines, []string{"Set-up", line, "", "", ""})
	}
	for _, line := range r.allFindings() {
		lines = append(lines, []string{"Findings", line, "", "", ""})
	}
	sheet := bytes.NewBufferString("\ufeff") // or a spreadsheet garbles accents
	err := csv.NewWriter(sheet).WriteAll(lines)
	return sheet.Bytes(), err
}
