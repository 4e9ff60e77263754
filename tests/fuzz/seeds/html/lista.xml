<?xml version="1.0"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
<Worksheet ss:Name="Lista"><Table>
<Row ss:Index="3"><Cell><Data ss:Type="String">UF</Data></Cell><Cell><Data ss:Type="String">Objeto</Data></Cell><Cell><Data ss:Type="String">Valor</Data></Cell><Cell><Data ss:Type="String">Prazo</Data></Cell></Row>
<Row><Cell ss:MergeDown="1"><Data ss:Type="String">SP</Data></Cell><Cell><Data ss:Type="String">Compra de pão</Data></Cell><Cell><Data ss:Type="Number">1234.5</Data></Cell><Cell><Data ss:Type="DateTime">2030-07-04T09:30:00.000</Data></Cell></Row>
<Row><Cell ss:Index="2"><Data ss:Type="String">Compra de pneus</Data></Cell><Cell><Data ss:Type="Number">20</Data></Cell><Cell><Data ss:Type="DateTime">2030-07-05T00:00:00.000</Data></Cell></Row>
</Table></Worksheet></Workbook>
